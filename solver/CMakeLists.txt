add_library(tileproof_solver STATIC
  aids/generate.cpp
  aids/suggest.cpp
  aids/survey.cpp
  aids/what_if.cpp
  budget.cpp
  cgroup.cpp
  engine/crew.cpp
  engine/memory.cpp
  engine/meter.cpp
  engine/shards.cpp
  engine/table.cpp
  engine/team.cpp
  prover.cpp
  replay.cpp
  requirement.cpp
  search/arrivals.cpp
  search/avoidance.cpp
  search/best_first.cpp
  search/flood.cpp
  search/scout.cpp
  searcher.cpp
  summary.cpp
  wording.cpp)
target_link_libraries(tileproof_solver PUBLIC tileproof_core Threads::Threads)
