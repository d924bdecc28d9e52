# The pinned toolchain. ./run installs it into .toolchain/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clangxx=21.1.8
  - clang-tools=21.1.8
  - compiler-rt=21.1.8
  - lld=21.1.8
  - cmake=4.4.4
  - ninja=1.13.2
  - ccache=4.14
  - nodejs=26.10.0
  - libhwy=1.4.0
  - utfcpp=4.09
  - unordered_dense=4.8.1
  - cli11=2.7.2
  - nlohmann_json=3.12.0
  - gtest=1.18.0
  - benchmark=1.9.5
  - actionlint=1.7.12
  - shellcheck=0.11.0
