#pragma once

// Work that is done in a copy of this process, where it can be limited or killed.

#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace tileproof::test {

/// The child's exit status is 0 if `work` gives true.
template <class Work>
pid_t startChild(Work work) {
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start a process");
    if (child == 0) _exit(work() ? 0 : 1);
    return child;
}

inline int statusOf(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

/// Kills a child as it is about to make the nth system call of `work`, from 0. False if it has no more to make.
template <class Work>
bool killAtSystemCall(Work work, int number) {
    const pid_t child = startChild(
        [&] { return ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && raise(SIGSTOP) == 0 && work(); });
    int status = statusOf(child);
    // It stops on the way into each call, and on the way out.
    for (int stops = 0; stops <= 2 * number && WIFSTOPPED(status); ++stops) {
        ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        status = statusOf(child);
    }
    if (!WIFSTOPPED(status)) {
        if (status != 0) throw std::runtime_error("the child could not be traced, or its work failed");
        return false;
    }
    kill(child, SIGKILL);
    return WIFSIGNALED(statusOf(child));
}

}  // namespace tileproof::test
