file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)

# The core is compiled once for each set of flags that must match across a whole program.
function(add_core name)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/core)
  target_link_libraries(${name} PUBLIC Eigen3::Eigen)
  # A fused multiply-add rounds differently, and a run must give the same bits on every processor.
  target_compile_options(${name} PUBLIC -ffp-contract=off -fno-math-errno -Wall -Wextra -Wno-missing-field-initializers ${ARGN})
  target_link_options(${name} PUBLIC ${ARGN})
  # Most of the compile time would go on reading Eigen's headers again for each file.
  target_precompile_headers(${name} PRIVATE <Eigen/Core>)
endfunction()

if(EMSCRIPTEN)
  # -msimd128 alone leaves Eigen's own vector code off.
  set(wasm_flags -msimd128 -msse4.2 -fwasm-exceptions)
  add_core(core_plain ${wasm_flags})
  add_core(core_threads ${wasm_flags} -pthread)
elseif(PRUNELAB_SANITIZE)
  add_core(core -pthread -fsanitize=${PRUNELAB_SANITIZE} -fno-sanitize-recover=all)
else()
  add_core(core -pthread)
endif()
