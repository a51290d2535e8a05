#include "core/rules/interruption.h"

#include <utility>

namespace tileproof {
namespace {

thread_local const Interruption* innermost = nullptr;

}  // namespace

Interruption::Interruption(std::function<void()> throwIfDue)
    : throwIfDue_(std::move(throwIfDue)), outer_(std::exchange(innermost, this)) {}

Interruption::~Interruption() {
    innermost = outer_;
}

void Interruption::check() {
    if (innermost != nullptr) innermost->throwIfDue_();
}

}  // namespace tileproof
