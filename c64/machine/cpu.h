#pragma once

#include <cstdint>

namespace tileproof::c64 {

class Bus {
public:
    virtual ~Bus() = default;
    virtual std::uint8_t read(std::uint16_t address) = 0;
    virtual void write(std::uint16_t address, std::uint8_t value) = 0;
};

/// The documented instructions of a 6502, without decimal mode or BRK, which the runtimes do not use.
/// Time is in cycles.
class Cpu {
public:
    Cpu(Bus& bus, std::uint16_t start) : bus_(bus), counter_(start) {}

    [[nodiscard]] std::uint16_t counter() const { return counter_; }
    /// Runs one instruction, or starts on the interrupt if one is asked for and allowed. Gives the time taken.
    int step(bool interrupt);

private:
    using Byte = std::uint8_t;
    enum Flag : Byte { kCarry = 1, kZero = 2, kMasked = 4, kOverflow = 0x40, kNegative = 0x80 };

    Byte read(unsigned address);
    void write(unsigned address, Byte value);
    std::uint16_t readWord(unsigned address);
    Byte fetch() { return read(counter_++); }
    void push(unsigned value) { write(0x100U + stack_--, static_cast<Byte>(value)); }
    Byte pull() { return read(0x100U + ++stack_); }
    void pushCounter();
    void pullCounter();

    void set(Flag flag, bool isOn) { flags_ = static_cast<Byte>(isOn ? flags_ | flag : flags_ & ~flag); }
    /// Sets the zero and negative flags by the value's low byte, and gives that.
    Byte noted(unsigned value);
    void compare(Byte held, Byte value);
    void add(Byte value);
    Byte modified(unsigned operation, Byte value);

    /// It takes a cycle more to cross a page, and always to write.
    std::uint16_t indexed(unsigned base, unsigned offset, Byte opcode);
    /// By the opcode's three bits of addressing mode.
    std::uint16_t operand(Byte opcode);
    /// False if the opcode is not of that sort.
    bool runImplied(Byte opcode);
    void runBranch(Byte opcode);
    void runArithmetic(unsigned operation, std::uint16_t address);
    void runModification(unsigned operation, std::uint16_t address);
    void runControl(unsigned operation, std::uint16_t address);

    Bus& bus_;
    std::uint16_t counter_;
    Byte a_ = 0;
    Byte x_ = 0;
    Byte y_ = 0;
    Byte stack_ = 0xFF;
    Byte flags_ = kMasked;
    int time_ = 0;
};

}  // namespace tileproof::c64
