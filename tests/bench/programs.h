#pragma once

// The programs that the solver's benchmark runs, each as a process of its own.

#include "tests/support/scratch.h"

namespace tileproof::test {

struct Measure {
    /// From start to exit.
    double seconds = 0;
    double bytes = 0;
    double states = 0;
    /// Of a solution that is proved shortest.
    std::optional<int> moves;
    /// Tileproof's line.
    Json report;
};

class Programs {
public:
    [[nodiscard]] Measure tileproof(const QStringList& arguments) const;
    [[nodiscard]] Measure baseline(const QString& file, int seconds) const;
    /// The time is that of SPIN's breadth-first verifier alone, not of making it.
    [[nodiscard]] Measure spin(const QString& file, int seconds) const;

private:
    [[nodiscard]] std::pair<Measure, QString> measure(const QStringList& command) const;

    Scratch scratch_;
};

}  // namespace tileproof::test
