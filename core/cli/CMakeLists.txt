find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(puzzlescope
  catalogue_commands.cpp input.cpp main.cpp output.cpp solve_command.cpp working_commands.cpp)
target_link_libraries(puzzlescope PRIVATE puzzlescope_core CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(puzzlescope PRIVATE PUZZLESCOPE_VERSION="${PROJECT_VERSION}")
# An installed copy must not depend on the toolchain's folder, and starts sooner this way.
if(LINUX AND NOT PUZZLESCOPE_SANITIZE)
  target_link_options(puzzlescope PRIVATE -static-libstdc++ -static-libgcc)
endif()
# The released command runs with any glibc or none, and has no search path.
if(LINUX AND PUZZLESCOPE_PORTABLE AND NOT PUZZLESCOPE_SANITIZE)
  target_link_options(puzzlescope PRIVATE -static)
endif()
install(TARGETS puzzlescope)
