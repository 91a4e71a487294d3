graze_add_tests(core LINK graze::core)
