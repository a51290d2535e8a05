#pragma once

#include "core/rules/interruption.h"

namespace tileproof::test {

/// Random rules can make one move last for hours. False if the work was given up, once it had checked for an
/// interruption more than so many times. That depends on the work done, and not on the clock.
template <class Work>
bool finishesWithin(int checks, const Work& work) {
    struct TooLong {};
    const Interruption byWork([&checks] {
        if (--checks < 0) throw TooLong();
    });
    try {
        work();
        return true;
    } catch (const TooLong&) {
        return false;
    }
}

}  // namespace tileproof::test
