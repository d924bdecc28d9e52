add_executable(puzzlescope_module reading.cpp scene_value.cpp solving.cpp values.cpp)
target_link_libraries(puzzlescope_module PRIVATE puzzlescope_core embind)
target_compile_options(puzzlescope_module PRIVATE -Oz)
set_source_files_properties(scene_value.cpp values.cpp PROPERTIES COMPILE_OPTIONS -fignore-exceptions)
set_target_properties(puzzlescope_module PROPERTIES
  OUTPUT_NAME puzzlescope SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(puzzlescope_module PRIVATE
  -O3 -flto -msimd128 -fwasm-exceptions
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=HEAPU8
  # These two free embind from eval, which the site's Content-Security-Policy forbids.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  # The pinned Binaryen is older than Emscripten expects, and works.
  -Wno-version-check)

add_custom_command(TARGET puzzlescope_module POST_BUILD
  COMMAND node ${PROJECT_SOURCE_DIR}/scripts/mend-for-safari.ts ${PROJECT_BINARY_DIR}/puzzlescope.wasm)
