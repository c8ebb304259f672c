
#ifndef CPU_RISCV_GENERATEDSTUBS_RISCV_HPP
#define CPU_RISCV_GENERATEDSTUBS_RISCV_HPP

#include "asm/macroAssembler.hpp"
#include "logging/log.hpp"
#include "memory/allocation.hpp"
#include "memory/resourceArea.hpp"
#include "runtime/stubCodeGenerator.hpp"
#include "runtime/vm_version.hpp"

// Each generator takes the first of its variants that suits the CPU, and returns null if
// none does. A variant is named for the CPU that it was scheduled for, and runs on any that has what
// it needs.
class GeneratedStubs : public StackObj {
 public:
@GENERATORS@
 protected:
  struct Table {
    const void* data = nullptr;
    size_t size = 0;
    Table() {}
    template <typename T, size_t N> explicit Table(const T (&all)[N]) : data(all), size(sizeof(all)) {}
  };

  MacroAssembler* masm;
  Label no_label; // For a helper that has no use for one in this variant.

  bool is(uint32_t kinds) const { return (variant & kinds) != 0; }

  template <typename R, size_t N>
  static void assign(R* variables, const R (&registers)[N]) {
    for (size_t i = 0; i < N; i++) {
      variables[i] = registers[i];
    }
  }

  // The table will follow the code.
  void point_at(Register address, Table table) {
    int i = 0;
    for (; _tables[i].data != nullptr && _tables[i].data != table.data; i++) {
      guarantee(i + 2 < most_tables, "too many tables");
    }
    _tables[i] = table;
    masm->la(address, _labels[i]);
  }

  // The first so many of the callee-saved registers, below the frame's link.
  void save_registers(int count) {
    for (int i = 0; i < count; i++) {
      masm->sd(saved_register(i), Address(fp, -24 - 8 * i));
    }
  }

  void restore_registers(int count) {
    for (int i = 0; i < count; i++) {
      masm->ld(saved_register(i), Address(fp, -24 - 8 * i));
    }
  }

  static Register saved_register(int index) {
    const Register all[] = {x9, x18, x19, x20, x21, x22, x24, x25, x26, x27};
    return all[index];
  }

 private:
  static const int most_tables = 16;

  uint32_t variant; // A bit for the stub, and one for the CPU.
  address _start;
  Table _tables[most_tables];
  Label _labels[most_tables];

  static bool has_vectors_of(uint32_t bits) {
    return UseRVV && VM_Version::initial_vector_length() * 8 == bits;
  }

  template <typename Stubs, typename Id>
  static address generate(StubCodeGenerator* cgen, Id id, void (Stubs::*emit)(), uint32_t stub, uint32_t cpu,
                          const uint32_t* plans, const uint16_t* orders) {
    if (cpu == 0) {
      return nullptr;
    }
    Stubs stubs;
    MacroAssembler* masm = stubs.masm = cgen->assembler();
    masm->align(CodeEntryAlignment);
    StubCodeMark mark(cgen, id);
    Assembler::IncompressibleScope scope(masm);
    stubs.variant = stub | cpu;
    stubs._start = masm->pc();
    (stubs.*emit)();
    stubs.schedule(plans, orders);
    for (int i = 0; stubs._tables[i].data != nullptr; i++) {
      masm->align(@ALIGNMENT@);
      masm->bind(stubs._labels[i]);
      for (size_t at = 0; at < stubs._tables[i].size; at++) {
        masm->emit_int8(((const uint8_t*)stubs._tables[i].data)[at]);
      }
    }
    return stubs._start;
  }

  // A plan has a variant, the checksum of its code, a count, and so many runs of instructions. Each
  // has its start, and its place in orders. There stand its length, and which instruction goes where.
  // A plan is right only for the code that it was made for, so edited code stays as it is written.
  void schedule(const uint32_t* plan, const uint16_t* orders) {
    while (plan[0] != 0 && plan[0] != variant) {
      plan += 3 + 2 * plan[2];
    }
    if (plan[0] != 0 && plan[1] != checksum()) {
      log_warning(stubs)("A generated stub was edited, and is not scheduled; export it again, or remove its plan");
      return;
    }
    for (uint32_t i = 0; plan[0] != 0 && i < plan[2]; i++) {
      ResourceMark mark;
      uint32_t* run = (uint32_t*)_start + plan[3 + 2 * i];
      const uint16_t* order = orders + plan[4 + 2 * i];
      uint32_t* written = NEW_RESOURCE_ARRAY(uint32_t, order[0]);
      memcpy(written, run, order[0] * sizeof(uint32_t));
      for (int place = 0; place < order[0]; place++) {
        run[place] = written[order[1 + place]];
      }
    }
  }

  // FNV-1a, without what depends on the build: a table's address, and the offset of a thread's flag.
  uint32_t checksum() const {
    uint32_t sum = 0x811c9dc5;
    for (const uint32_t* at = (uint32_t*)_start; at < (uint32_t*)masm->pc(); at++) {
      const bool is_auipc = (*at & 0x7f) == 0x17;
      const bool stores_to_thread = (*at & 0xf807f) == (0x23u | xthread->encoding() << 15);
      sum = (sum ^ (is_auipc || stores_to_thread ? 0 : *at)) * 0x1000193;
      at += is_auipc ? 1 : 0;
    }
    return sum;
  }
};

#endif // CPU_RISCV_GENERATEDSTUBS_RISCV_HPP
