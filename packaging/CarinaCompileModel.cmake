# carina_compile_model(<name> MODEL <file or project>
#                      [BOARD <name or file>]
#                      [ACCELERATOR <name>] [CONFIG <file>] [SYSTEM_CONFIG <name>] [MEMORY_MODE <name>]
#                      [OPTIMISE Size|Performance] [SRAM <size>] [FLASH <size>] [REQUIRE_NPU] [VERIFY] [FORCE]
#                      [RUNTIME tflite-micro|none] [OPTIONS <flag>...])
#
# Makes the static library <name>, which holds the compiled model. Linking to it gives <name>_model.h and
# <name>_resolver.h. The model is compiled again when it, its configuration or Carina changes, and the build fails
# when it does not fit or cannot run, unless FORCE is given. <name>_DIR is set to the folder of the bundle, the
# compiled file and report.html. With RUNTIME, <name>_SOURCES lists the sources that run and test the model, for a
# target of the same directory that has the runtime and the driver.
function(carina_compile_model name)
    set(settings BOARD ACCELERATOR CONFIG SYSTEM_CONFIG MEMORY_MODE OPTIMISE SRAM FLASH RUNTIME)
    set(flags --board --accelerator-config --config --system-config --memory-mode --optimise --sram --flash --runtime)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "REQUIRE_NPU;VERIFY;FORCE" "MODEL;${settings}" OPTIONS)
    if(NOT ARG_MODEL OR ARG_UNPARSED_ARGUMENTS OR ARG_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "carina_compile_model needs MODEL <file>, and cannot use: "
                            "${ARG_UNPARSED_ARGUMENTS} ${ARG_KEYWORDS_MISSING_VALUES}")
    endif()

    get_filename_component(model "${ARG_MODEL}" ABSOLUTE)
    set(inputs "${model}" "$<TARGET_FILE:Carina::carina>")
    string(TOLOWER "${model}" lower_case)
    if(lower_case MATCHES "[.]carina$")
        # The build depends on the files that the project names, so it is configured again when the project changes.
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${model}")
        file(STRINGS "${model}" lines ENCODING UTF-8)
        string(REGEX MATCHALL "\"[^\"]+\"" texts "${lines}")
        get_filename_component(base "${model}" DIRECTORY)
        foreach(text IN LISTS texts)
            string(REPLACE "\"" "" text "${text}")
            get_filename_component(file "${text}" ABSOLUTE BASE_DIR "${base}")
            if(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
                list(APPEND inputs "${file}")
            endif()
        endforeach()
    endif()
    foreach(setting BOARD CONFIG)
        get_filename_component(file "${ARG_${setting}}" ABSOLUTE)
        if(ARG_${setting} AND EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
            set(ARG_${setting} "${file}")
            list(APPEND inputs "${file}")
        endif()
    endforeach()

    set(options ${ARG_OPTIONS})
    foreach(setting flag IN ZIP_LISTS settings flags)
        if(DEFINED ARG_${setting})
            list(APPEND options ${flag} "${ARG_${setting}}")
        endif()
    endforeach()
    if(ARG_REQUIRE_NPU)
        list(APPEND options --require-npu)
    endif()
    if(ARG_VERIFY)
        list(APPEND options --verify)
    endif()
    if(ARG_FORCE)
        list(APPEND options --force)
    endif()

    string(MAKE_C_IDENTIFIER "${name}" prefix)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/carina/${name}")
    set(sources "")
    if(ARG_RUNTIME STREQUAL "none")
        set(sources "${folder}/${prefix}_run.c" "${folder}/${prefix}_self_test.c")
    elseif(ARG_RUNTIME)
        set(sources "${folder}/${prefix}_example.cc" "${folder}/${prefix}_self_test.cc")
    endif()
    add_custom_command(
        OUTPUT "${folder}/${prefix}_model.cc" "${folder}/${prefix}_model.h" ${sources}
        COMMAND Carina::carina compile "${model}" ${options} --output-dir "${folder}" --firmware "${folder}"
                --firmware-name ${prefix} --report "${folder}/report.html"
        DEPENDS ${inputs}
        COMMENT "Compiling ${ARG_MODEL} for the NPU"
        VERBATIM)
    add_library(${name} STATIC "${folder}/${prefix}_model.cc")
    target_include_directories(${name} PUBLIC "${folder}")
    set(${name}_DIR "${folder}" PARENT_SCOPE)
    set(${name}_SOURCES ${sources} PARENT_SCOPE)
endfunction()
