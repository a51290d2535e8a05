tileproof_layer(tileproof_solver solver USES tileproof_edit)
target_link_libraries(tileproof_solver PUBLIC Threads::Threads)
