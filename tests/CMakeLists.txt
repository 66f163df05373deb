# The default design against the 2020 paper's figures: period in cycles, and prototype memory in bits.
foreach(figure 526000 9830400)
  add_test(NAME hardware_gives_${figure} COMMAND hmax hardware --json)
  set_tests_properties(hardware_gives_${figure} PROPERTIES PASS_REGULAR_EXPRESSION "[^0-9]${figure}[^0-9]")
endforeach()
