add_library(tileproof_solver STATIC
  budget.cpp
  meter.cpp
  prover.cpp
  requirement.cpp
  searcher.cpp
  state_store.cpp
  wording.cpp)
target_link_libraries(tileproof_solver PUBLIC tileproof_core)
