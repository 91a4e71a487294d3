# Runs COMMAND with its standard output in the file OUTPUT, and fails unless its exit status is STATUS.
execute_process(COMMAND ${COMMAND} OUTPUT_FILE ${OUTPUT} ERROR_VARIABLE errors RESULT_VARIABLE status)
if(NOT status EQUAL STATUS)
    file(REMOVE ${OUTPUT})
    message(FATAL_ERROR "${COMMAND} ended with ${status}: ${errors}")
endif()
