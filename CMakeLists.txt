cmake_minimum_required(VERSION 3.25)
project(prunelab LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(PRUNELAB_SANITIZE "" CACHE STRING "Sanitizers for the native build, such as address,undefined or thread")

# Eigen is headers only, so the host's copy serves a cross build too.
find_path(EIGEN_INCLUDE_DIR Eigen/Core PATH_SUFFIXES eigen3 include/eigen3
          PATHS /usr /usr/local /opt/homebrew NO_CMAKE_FIND_ROOT_PATH)
if(NOT EIGEN_INCLUDE_DIR)
  message(FATAL_ERROR "Eigen was not found: install it, or pass -DEIGEN_INCLUDE_DIR=<the folder that holds Eigen/>")
endif()
add_library(Eigen3::Eigen INTERFACE IMPORTED)
target_include_directories(Eigen3::Eigen INTERFACE ${EIGEN_INCLUDE_DIR})

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  enable_testing()
  add_subdirectory(tests/core)
endif()
