# The Emscripten package pins Binaryen 117, which cannot link at -O2 or -O3,
# so a newer one goes into a prefix of its own.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
