find_package(Catch2 3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE core Catch2::Catch2WithMain)
add_test(NAME core COMMAND core_tests)

# Most of the compile time goes on Catch2's headers, so they are read once.
set_target_properties(core_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(core_tests PRIVATE -O1)

if(PRUNELAB_SANITIZE MATCHES "address|thread")
  target_compile_definitions(core_tests PRIVATE PRUNELAB_SANITIZED)
endif()
