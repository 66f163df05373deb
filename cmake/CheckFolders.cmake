# Fails if a folder includes a header of one that comes after it here. Run it with cmake -P.
set(folders
    core/base core/settings core/data core/fixed core/kernels core/algebra core/spiking core/input core/filters core/quantization core/search
    core/backends core/gpu core/layers core/network core/analysis core/similarity core/recognition core/detection
    core/hardware core/io
    widgets widgets/figure widgets/forms
    app/tasks app/workspace app/figures app/io app/sources app/engine app/panels app/cli app/python app)

get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
file(GLOB_RECURSE files RELATIVE ${root} ${root}/core/*.cpp ${root}/core/*.h ${root}/widgets/*.cpp ${root}/widgets/*.h
    ${root}/app/*.cpp ${root}/app/*.h)

function(rank_of file result)
  get_filename_component(folder ${file} DIRECTORY)
  list(FIND folders ${folder} rank)
  if(rank LESS 0)
    message(FATAL_ERROR "The folder ${folder} has no place in cmake/CheckFolders.cmake.")
  endif()
  set(${result} ${rank} PARENT_SCOPE)
endfunction()

foreach(file ${files})
  rank_of(${file} own)
  file(STRINGS ${root}/${file} includes REGEX "^#include \"(core|widgets|app)/")
  foreach(line ${includes})
    string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" header "${line}")
    rank_of(${header} other)
    if(other GREATER own)
      message(SEND_ERROR "${file} includes ${header}, which lies above it.")
    endif()
  endforeach()
endforeach()
