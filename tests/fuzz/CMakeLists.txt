add_executable(puzzlescope_fuzz fuzz.cpp ../support/story_contract.cpp)
target_include_directories(puzzlescope_fuzz PRIVATE ..)
target_link_libraries(puzzlescope_fuzz PRIVATE puzzlescope_core)
target_link_options(puzzlescope_fuzz PRIVATE -fsanitize=fuzzer)
