add_library(tileproof_solver STATIC
  aids/generate.cpp
  aids/suggest.cpp
  aids/survey.cpp
  aids/what_if.cpp
  budget.cpp
  cgroup.cpp
  engine/budget_tracker.cpp
  engine/memory.cpp
  engine/shards.cpp
  engine/table.cpp
  engine/thread_pool.cpp
  engine/worker_set.cpp
  prover.cpp
  replay.cpp
  requirement.cpp
  search/any_solution.cpp
  search/avoidance.cpp
  search/best_first.cpp
  search/breadth_first.cpp
  search/shortest_paths.cpp
  searcher.cpp
  summary.cpp
  wording.cpp)
target_link_libraries(tileproof_solver PUBLIC tileproof_core Threads::Threads)
