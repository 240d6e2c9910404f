add_executable(heat main.cpp reference.c)
target_link_libraries(heat PRIVATE solver)
