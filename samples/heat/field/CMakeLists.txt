add_library(field SHARED field.cpp)
target_include_directories(field PUBLIC include)
target_link_libraries(field PRIVATE CUDA::cudart)
