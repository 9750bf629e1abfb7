set(link_flags
    -lembind -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sWASM_BIGINT
    # A content security policy that allows wasm does not allow Embind's generated functions.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    # The engine chooses the memory's maximum at run time, as phones refuse a large shared one.
    -sIMPORTED_MEMORY -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH
    -sINCOMING_MODULE_JS_API=wasmMemory,instantiateWasm
    # Binaryen would merge all kernels into one function, for which engines allocate registers badly.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
    # The kernels keep their panels on the stack.
    -sSTACK_SIZE=1MB)

foreach(build plain threads)
  add_library(bindings_${build} OBJECT bindings.cpp convert.cpp read_settings.cpp)
  target_link_libraries(bindings_${build} PUBLIC core_${build})

  foreach(host web node)
    set(target ${build}-${host})
    add_executable(${target})
    target_link_libraries(${target} PRIVATE bindings_${build})
    set_target_properties(${target} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/out)
    target_link_options(${target} PRIVATE ${link_flags} -sENVIRONMENT=$<IF:$<STREQUAL:${host},web>,web$<COMMA>worker,node>)
    if(host STREQUAL node)
      # The linker takes this copy of the product in place of the library's.
      target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core/kernels/tiled_product.cpp)
      target_compile_definitions(${target} PRIVATE PRUNELAB_SHORT_TILES)
    endif()
    if(build STREQUAL threads)
      target_link_options(${target} PRIVATE -sPTHREAD_POOL_SIZE=Module.poolSize -sDEFAULT_PTHREAD_STACK_SIZE=1MB
                          -Wno-pthreads-mem-growth)
    endif()
  endforeach()
endforeach()
