include(${PROJECT_SOURCE_DIR}/cmake/catalogue.cmake)
set(PUZZLE_IDS ${PUZZLE_IDS} PARENT_SCOPE)

file(GLOB shared_sources CONFIGURE_DEPENDS grid/*.cpp math/*.cpp puzzle/*.cpp reading/*.cpp text/*.cpp)
file(GLOB story_sources CONFIGURE_DEPENDS story/*.cpp)
add_library(puzzlescope_core STATIC ${CATALOGUE_SOURCE} ${shared_sources} ${story_sources})
target_include_directories(puzzlescope_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# The libraries are used as headers alone, so the host's copies serve WebAssembly too. They are
# searched last, so that nothing beside them can stand in for the target's own system headers.
foreach(header hwy/highway.h ankerl/unordered_dense.h utf8/unchecked.h)
  string(MAKE_C_IDENTIFIER "INCLUDE_${header}" folder)
  find_path(${folder} ${header} PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  target_compile_options(puzzlescope_core PUBLIC "SHELL:-idirafter \"${${folder}}\"")
endforeach()

# Solvers, and the shared files that they spend time in, are built for speed. The rest of the module
# is built for size, and stories without the clean-up code for exceptions, which they never throw.
if(EMSCRIPTEN)
  # Not for the bindings: without type information, embind pulls in printf.
  target_compile_options(puzzlescope_core PRIVATE -fno-rtti)
  set(small -Oz)
  set(smallest -Oz -fignore-exceptions)
endif()
list(FILTER shared_sources EXCLUDE REGEX "/(bytes|prepared_text|min_queue|key_index|text_grid|wiring|tours)[.]cpp")
set_source_files_properties(${shared_sources} PROPERTIES COMPILE_OPTIONS "${small}")
set_source_files_properties(${story_sources} PROPERTIES COMPILE_OPTIONS "${smallest}")

# All of a puzzle but its solver is one unit, which more than halves the time to build.
foreach(folder IN LISTS PUZZLE_FOLDERS)
  file(GLOB solvers CONFIGURE_DEPENDS ${folder}/solver*.cpp)
  file(GLOB others CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM others ${solvers})
  list(TRANSFORM others REPLACE "^${CMAKE_CURRENT_SOURCE_DIR}/(.+)" "#include \"\\1\"  // NOLINT\n")
  list(JOIN others "" includes)
  cmake_path(RELATIVE_PATH folder OUTPUT_VARIABLE name)
  # The static analyser looks into included sources only under this name.
  set(unit ${PROJECT_BINARY_DIR}/generated/${name}/UnifiedSource.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
  set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS "${smallest}")
  target_sources(puzzlescope_core PRIVATE ${solvers} ${unit})
endforeach()
