# Fails unless PROGRAM prints what REFERENCE does, which starts with the distance between two balls.
execute_process(COMMAND ${EMULATOR} ${REFERENCE} OUTPUT_VARIABLE expected COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${EMULATOR} ${PROGRAM} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed STREQUAL expected OR NOT printed MATCHES "^3[\r\n]")
    message(FATAL_ERROR "Expected:\n${expected}\nPrinted:\n${printed}")
endif()
