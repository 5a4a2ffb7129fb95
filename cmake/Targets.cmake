# How a folder becomes a target.

set(CARINA_STANDARD_HEADERS <algorithm> <array> <cmath> <cstdint> <cstring> <filesystem> <functional> <limits> <map>
    <memory> <numeric> <optional> <set> <span> <stop_token> <string> <string_view> <unordered_map> <unordered_set>
    <variant> <vector> <fmt/format.h>)

function(carina_sources result folder)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Makes carina_<folder> from core/<folder>. It links to the folders that Rooms.cmake lets it use.
function(carina_core_library folder)
    set(target carina_${folder})
    carina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${carina_uses_${folder}})
    if(folder STREQUAL "base")
        target_precompile_headers(${target} PRIVATE ${CARINA_STANDARD_HEADERS})
    else()
        target_precompile_headers(${target} REUSE_FROM carina_base)
    endif()
endfunction()

function(carina_qt_target target)
    # Qt 6.4's moc cannot parse libstdc++'s <concepts>, so it is told that it has seen that header already.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    # Or moc would not run for a source that is new to the folder.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS)
endfunction()
