# A folder uses only those before it.
foreach(folder base plan model analysis layout kernels npu compile simulate report workflow)
    add_subdirectory(${folder})
endforeach()
