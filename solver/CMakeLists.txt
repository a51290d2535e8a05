add_library(tileproof_solver STATIC
  aids/generate.cpp
  aids/suggest.cpp
  aids/survey.cpp
  aids/what_if.cpp
  budget.cpp
  meter.cpp
  prover.cpp
  requirement.cpp
  searcher.cpp
  state_store.cpp
  wording.cpp)
target_link_libraries(tileproof_solver PUBLIC tileproof_core)
