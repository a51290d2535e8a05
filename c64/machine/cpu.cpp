// An opcode is operation: 3 | addressing mode: 3 | group: 2.

#include "c64/machine/cpu.h"

#include <algorithm>
#include <array>

namespace tileproof::c64 {

Cpu::Byte Cpu::read(unsigned address) {
    ++time_;
    return bus_.read(static_cast<std::uint16_t>(address));
}

void Cpu::write(unsigned address, Byte value) {
    ++time_;
    bus_.write(static_cast<std::uint16_t>(address), value);
}

std::uint16_t Cpu::readWord(unsigned address) {
    // The chip does not carry into the high byte of the address.
    const unsigned low = read(address);
    return static_cast<std::uint16_t>(low | read((address & 0xFF00U) | ((address + 1) & 0xFFU)) << 8U);
}

void Cpu::pushCounter() {
    push(counter_ >> 8U);
    push(counter_);
}

void Cpu::pullCounter() {
    counter_ = pull();
    counter_ = static_cast<std::uint16_t>(counter_ | pull() << 8U);
}

Cpu::Byte Cpu::noted(unsigned value) {
    set(kZero, (value & 0xFFU) == 0);
    set(kNegative, (value & 0x80U) != 0);
    return static_cast<Byte>(value);
}

void Cpu::compare(Byte held, Byte value) {
    set(kCarry, held >= value);
    noted(held - value);
}

void Cpu::add(Byte value) {
    const unsigned sum = a_ + value + (flags_ & kCarry);
    set(kCarry, sum > 0xFF);
    set(kOverflow, ((a_ ^ sum) & (value ^ sum) & 0x80U) != 0);
    a_ = noted(sum);
}

Cpu::Byte Cpu::modified(unsigned operation, Byte value) {
    if (operation >= 6) return noted(operation == 6 ? value - 1 : value + 1);
    const unsigned rotatedIn = operation & flags_ & kCarry;
    const bool goesLeft = operation < 2;
    set(kCarry, (value & (goesLeft ? 0x80U : 1U)) != 0);
    return noted(goesLeft ? value << 1U | rotatedIn : value >> 1U | rotatedIn << 7U);
}

std::uint16_t Cpu::indexed(unsigned base, unsigned offset, Byte opcode) {
    const bool writes = opcode >> 5U == 4 || ((opcode & 3U) == 2 && opcode >> 5U != 5);
    if (writes || (base & 0xFFU) + offset > 0xFF) ++time_;
    return static_cast<std::uint16_t>(base + offset);
}

std::uint16_t Cpu::operand(Byte opcode) {
    const bool isArithmetic = (opcode & 1U) != 0;
    // LDX and STX index by Y where the others use X.
    const Byte index = (opcode & 0xC3U) == 0x82 ? y_ : x_;
    const auto absolute = [this] {
        const unsigned low = fetch();
        return static_cast<std::uint16_t>(low | fetch() << 8U);
    };
    const auto inZeroPage = [this](unsigned offset) {
        ++time_;
        return static_cast<std::uint16_t>((fetch() + offset) & 0xFFU);
    };
    switch (opcode >> 2U & 7U) {
    case 0: return isArithmetic ? readWord(inZeroPage(x_)) : counter_++;
    case 1: return fetch();
    case 2: return counter_++;
    case 3: return absolute();
    case 4: return indexed(readWord(fetch()), y_, opcode);
    case 5: return inZeroPage(index);
    case 6: return indexed(absolute(), y_, opcode);
    default: return indexed(absolute(), index, opcode);
    }
}

bool Cpu::runImplied(Byte opcode) {
    switch (opcode) {
    case 0x08: push(flags_ | 0x30U); break;
    case 0x28: flags_ = pull(); break;
    case 0x48: push(a_); break;
    case 0x68: a_ = noted(pull()); break;
    case 0x18: set(kCarry, false); break;
    case 0x38: set(kCarry, true); break;
    case 0x58: set(kMasked, false); break;
    case 0x78: set(kMasked, true); break;
    case 0xB8: set(kOverflow, false); break;
    case 0x88: y_ = noted(y_ - 1); break;
    case 0xC8: y_ = noted(y_ + 1); break;
    case 0xCA: x_ = noted(x_ - 1); break;
    case 0xE8: x_ = noted(x_ + 1); break;
    case 0x8A: a_ = noted(x_); break;
    case 0x98: a_ = noted(y_); break;
    case 0xAA: x_ = noted(a_); break;
    case 0xA8: y_ = noted(a_); break;
    case 0xBA: x_ = noted(stack_); break;
    case 0x9A: stack_ = x_; break;
    case 0x0A:
    case 0x2A:
    case 0x4A:
    case 0x6A: a_ = modified(opcode >> 5U, a_); break;
    case 0x20:
        // JSR pushes the address of its own last byte.
        ++counter_;
        pushCounter();
        --counter_;
        counter_ = operand(0x4C);
        break;
    case 0x40:
        flags_ = pull();
        pullCounter();
        break;
    case 0x60:
        pullCounter();
        ++counter_;
        break;
    case 0xD8:
    case 0xEA: break;
    default: return false;
    }
    // Those that use the stack idle for some cycles.
    if (opcode < 0x80 && (opcode & 0x17U) == 0) {
        constexpr std::array kIdle{0, 1, 1, 2, 2, 1, 3, 2};
        time_ += kIdle[(opcode >> 5U << 1U) + (opcode >> 3U & 1U)];
    }
    return true;
}

void Cpu::runBranch(Byte opcode) {
    constexpr std::array kTested{kNegative, kOverflow, kCarry, kZero};
    const Byte offset = fetch();
    if (((flags_ & kTested[opcode >> 6U]) != 0) != ((opcode & 0x20U) != 0)) return;
    const std::uint16_t from = counter_;
    counter_ = static_cast<std::uint16_t>(counter_ + offset - (offset < 0x80 ? 0 : 0x100));
    time_ += from >> 8U == counter_ >> 8U ? 1 : 2;
}

void Cpu::runArithmetic(unsigned operation, std::uint16_t address) {
    switch (operation) {
    case 0: a_ = noted(a_ | read(address)); break;
    case 1: a_ = noted(a_ & read(address)); break;
    case 2: a_ = noted(a_ ^ read(address)); break;
    case 3: add(read(address)); break;
    case 4: write(address, a_); break;
    case 5: a_ = noted(read(address)); break;
    case 6: compare(a_, read(address)); break;
    default: add(static_cast<Byte>(~read(address)));
    }
}

void Cpu::runModification(unsigned operation, std::uint16_t address) {
    switch (operation) {
    case 4: write(address, x_); break;
    case 5: x_ = noted(read(address)); break;
    default: write(address, modified(operation, read(address))); ++time_;
    }
}

void Cpu::runControl(unsigned operation, std::uint16_t address) {
    switch (operation) {
    case 1: {
        const Byte value = read(address);
        noted(a_ & value);
        set(kNegative, (value & kNegative) != 0);
        set(kOverflow, (value & kOverflow) != 0);
        break;
    }
    case 2: counter_ = address; break;
    case 3: counter_ = readWord(address); break;
    case 4: write(address, y_); break;
    case 5: y_ = noted(read(address)); break;
    case 6: compare(y_, read(address)); break;
    default: compare(x_, read(address));
    }
}

int Cpu::step(bool interrupt) {
    time_ = 0;
    if (interrupt && (flags_ & kMasked) == 0) {
        pushCounter();
        push(flags_);
        set(kMasked, true);
        counter_ = readWord(0xFFFE);
        return time_ + 2;
    }
    const Byte opcode = fetch();
    if ((opcode & 0x1FU) == 0x10) {
        runBranch(opcode);
    } else if (!runImplied(opcode)) {
        const unsigned operation = opcode >> 5U;
        const std::uint16_t address = operand(opcode);
        switch (opcode & 3U) {
        case 0: runControl(operation, address); break;
        case 1: runArithmetic(operation, address); break;
        default: runModification(operation, address);
        }
    }
    return std::max(time_, 2);
}

}  // namespace tileproof::c64
