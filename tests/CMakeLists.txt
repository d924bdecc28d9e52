find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp core/*.cpp)
foreach(id IN LISTS PUZZLE_IDS)
  string(REPLACE "/" "/day" name ${id})
  list(APPEND puzzle_tests puzzles/${name}_test.cpp)
endforeach()

# Built in batches, since each file would otherwise spend seconds reading GoogleTest's headers.
add_library(shared_tests OBJECT ${sources})
add_executable(puzzlescope_tests ${puzzle_tests})
set_target_properties(shared_tests puzzlescope_tests PROPERTIES UNITY_BUILD ON)
target_include_directories(shared_tests PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(shared_tests PUBLIC -O1)
target_link_libraries(shared_tests PUBLIC puzzlescope_core GTest::gtest_main)
target_link_libraries(puzzlescope_tests PRIVATE shared_tests)
gtest_discover_tests(puzzlescope_tests
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(NOT PUZZLESCOPE_SANITIZE)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  add_executable(puzzlescope_bench bench/native.cpp)
  target_link_libraries(puzzlescope_bench
    PRIVATE puzzlescope_core CLI11::CLI11 nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
endif()
