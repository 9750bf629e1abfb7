# Emscripten brings the Clang that also builds the native tests.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clangxx=21.1.8
  - compiler-rt=21.1.8
  - clang-tools=21.1.8
  - eigen=5.0.1
  - catch2=3.16.0
  - cmake=4.4.4
  - ninja=1.13.2
