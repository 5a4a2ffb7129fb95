# Language level, warnings, and what keeps builds short.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    # Designated initializers leave fields at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${CARINA_WERROR}>:-Werror>)
    # Quantized scales must round as the reference kernels' do.
    add_compile_options(-ffp-contract=off)
    if(CARINA_SANITIZE)
        add_compile_options(-fsanitize=${CARINA_SANITIZE} -fno-sanitize-recover=all -g1)
        add_link_options(-fsanitize=${CARINA_SANITIZE})
    endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these inside std::string and std::vector at -O2, on correct code.
    add_compile_options(-Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-array-bounds
                        -Wno-maybe-uninitialized)
endif()

find_program(CARINA_CCACHE ccache)
if(CARINA_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths and these allowances let two checkouts share results, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_INODECACHE=1
        CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CARINA_CCACHE})
endif()
