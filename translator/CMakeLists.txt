set(KERNPORT_LLVM_DIR /usr/lib/llvm-22 CACHE PATH "Where LLVM and Clang 22 are installed")
find_package(LLVM 22.1 REQUIRED CONFIG HINTS ${KERNPORT_LLVM_DIR})
find_library(KERNPORT_CLANG_LIBRARY clang-cpp REQUIRED HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
set(KERNPORT_LLVM_TOOLS ${LLVM_TOOLS_BINARY_DIR} PARENT_SCOPE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS project/*.cpp parse/*.cpp analysis/*.cpp rules/*.cpp
     derive/*.cpp vectorise/*.cpp rewrite/*.cpp edit/*.cpp output/*.cpp pipeline/*.cpp build/*.cpp verify/*.cpp
     cli/*.cpp)
foreach(name backends libraries nvcc-options)
  file(READ ${PROJECT_SOURCE_DIR}/runtime/data/${name}.json ${name})
endforeach()
configure_file(project/runtime_data_text.cpp.in runtime_data_text.cpp @ONLY)
add_library(kernport_translator STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/runtime_data_text.cpp)
target_compile_features(kernport_translator PUBLIC cxx_std_20)
target_compile_options(kernport_translator PUBLIC -Wall -Wextra -Wno-missing-field-initializers -Wno-deprecated-declarations)
target_compile_definitions(kernport_translator PRIVATE
  KERNPORT_CLANG_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}"
  KERNPORT_VERSION="${PROJECT_VERSION}")
target_include_directories(kernport_translator PUBLIC .)
target_include_directories(kernport_translator SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_libraries(kernport_translator PUBLIC
  ${KERNPORT_CLANG_LIBRARY} LLVM fmt::fmt nlohmann_json::nlohmann_json)
target_precompile_headers(kernport_translator PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/AST/ParentMapContext.h> <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h>
  <fmt/format.h> <filesystem>)

compile_by_folder(kernport_translator)

add_executable(kernport tools/kernport.cpp)
target_link_libraries(kernport PRIVATE kernport_translator)
set_target_properties(kernport PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS kernport)

add_library(recorder MODULE tools/recorder.cpp)
target_compile_features(recorder PRIVATE cxx_std_17)
target_include_directories(recorder PRIVATE .)
target_link_options(recorder PRIVATE LINKER:--as-needed)
set_target_properties(recorder PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/kernport)
add_dependencies(kernport recorder)
install(TARGETS recorder DESTINATION lib/kernport)

file(GLOB stand_in_sources CONFIGURE_DEPENDS nvcc/*.cpp)
add_library(kernport_stand_in STATIC ${stand_in_sources})
target_link_libraries(kernport_stand_in PUBLIC kernport_translator)
target_compile_definitions(kernport_stand_in PRIVATE KERNPORT_VERSION="${PROJECT_VERSION}")
compile_by_folder(kernport_stand_in)
add_executable(kernport-nvcc tools/kernport_nvcc.cpp)
target_link_libraries(kernport-nvcc PRIVATE kernport_stand_in)
set_target_properties(kernport-nvcc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS kernport-nvcc)
add_subdirectory(toolkit)
