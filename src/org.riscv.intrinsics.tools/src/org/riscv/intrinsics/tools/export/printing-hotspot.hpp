// As much of HotSpot as the generated files need, with an assembler that prints what it is told.
#pragma once
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
typedef unsigned char* address;
struct Register { int n = -1; const Register* operator->() const { return this; } int encoding() const { return n; } };
struct VectorRegister { int n = -1; };
inline int labels, cpu_vlenb, thread_flag = 4242;
struct Label { int n = 0; Label() {} Label(const Label&) = delete; };
struct Address { Register base; int offset; Address(Register b, int o = 0) : base(b), offset(o) {} };
struct Assembler {
  enum { e8, e16, e32, e64, ma, mu, ta, tu, v0_t, unmasked, g2, g3, g4, g5, g6, g7, g8 };
  enum LMUL { m1 = 17, m2, m4, m8, mf2, mf4, mf8 };
  struct IncompressibleScope { IncompressibleScope(void*) {} };
};
struct Shown {
  std::string text;
  Shown() {}
  Shown(Register r) : text(" x" + std::to_string(r.n)) {}
  Shown(VectorRegister r) : text(" v" + std::to_string(r.n)) {}
  Shown(long n) : text(" " + std::to_string(n)) {}
  Shown(Label& l) : text(" L" + std::to_string(l.n ? l.n : l.n = ++labels)) {}
  Shown(Address a) : text(Shown(a.base).text + Shown(a.offset).text) {}
};
typedef const Shown& S;
inline const Shown none;
#define METHOD(name) void name(S a = none, S b = none, S c = none, S d = none, S e = none, S f = none) { \
  has_emitted = true; puts((#name + a.text + b.text + c.text + d.text + e.text + f.text).c_str()); }
constexpr Register noreg, zr{0}, ra{1}, sp{2}, t0{5}, t1{6}, t2{7}, fp{8}, xthread{23}, t3{28}, t4{29}, t5{30}, t6{31};
constexpr VectorRegister vnoreg;
struct StackObj {};
struct ResourceMark { ResourceMark() {} };
struct VM_Version { static uint32_t initial_vector_length() { return cpu_vlenb; } };
struct JavaThread { static int doing_unsafe_access_offset() { return thread_flag; } };
struct UnsafeMemoryAccess { static void add_to_table(address, address, address) { puts("add_to_table"); } };
const int CodeEntryAlignment = 64;
#define NEW_RESOURCE_ARRAY(type, count) new type[count]
#define guarantee(holds, why) if (!(holds)) abort()
#define log_warning(tag) puts
// It encodes nothing: its buffer already has the words that the statements are to emit.
struct Buffer {
  uint32_t words[1 << 16];
  int count = 0;
  bool has_emitted = false;
  address pc() { return (address)(words + (has_emitted ? count : 0)); }
  void align(int) {}
  void block_comment(const char*) {}
  void emit_int8(int byte) { printf("byte %d\n", byte); }
  METHOD(addi) METHOD(addiw) METHOD(lui) METHOD(slli)
  void subi(Register to, Register from, long n) { addi(to, from, -n); }
  void sext_w(Register to, Register from) { addiw(to, from, 0); }
  void mv(Register to, Register from) { if (to.n != from.n) addi(to, from, 0); }
  void mv(Register to, int64_t value) {
    int64_t low = (int64_t)((uint64_t)value << 52) >> 52, high = value - low;
    if (value != (int32_t)value) {
      mv(to, high >> __builtin_ctzll(high));
      slli(to, to, __builtin_ctzll(high));
      if (low != 0) addi(to, to, low);
    } else {
      if (high != 0) lui(to, (int32_t)high);
      if (low != 0 || high == 0) addiw(to, high != 0 ? to : zr, low);
    }
  }
};
