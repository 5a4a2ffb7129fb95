# A folder uses only those before it.
foreach(folder base plan model kernels analysis layout npu compile simulate report workflow)
    add_subdirectory(${folder})
endforeach()
