# This target translates none of the toolkit's optional libraries, so a build has none to link.

function(_kp_stand_in_for_libraries)
endfunction()

function(kp_add_c_layers)
endfunction()
