/* A plugin for qemu-user. It prints "instructions N" for all that runs before the host's first call
 * of frame_starts, and then for each stretch from one call to the next.
 *
 * Debian does not package qemu's plugin header, so the few functions that this needs are declared
 * here. It has been run with qemu 7.2. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define EXPORTED __attribute__((visibility("default")))
#define READS_NO_REGISTERS 0

typedef struct Block Block;
typedef struct Instruction Instruction;

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*call)(uint64_t, Block *));
void qemu_plugin_register_vcpu_tb_exec_cb(Block *block, void (*call)(unsigned, void *), int flags,
                                          void *data);
size_t qemu_plugin_tb_n_insns(const Block *block);
Instruction *qemu_plugin_tb_get_insn(const Block *block, size_t index);
const char *qemu_plugin_insn_symbol(const Instruction *instruction);

EXPORTED int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);
EXPORTED int qemu_plugin_version = 1;

/* A block's data is a pointer this far into the array, which is never read. */
#define LONGEST_BLOCK 512
static char lengths[LONGEST_BLOCK + 1];
static uint64_t count;

static void run_block(unsigned cpu, void *length)
{
    (void)cpu;
    count += (uint64_t)((char *)length - lengths);
}

static void start_frame(unsigned cpu, void *length)
{
    (void)cpu;
    (void)length;
    fprintf(stderr, "instructions %llu\n", (unsigned long long)count);
    count = 0;
}

static void translate(uint64_t id, Block *block)
{
    (void)id;
    const char *symbol = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(block, 0));
    int starts = symbol != NULL && strcmp(symbol, "frame_starts") == 0;
    qemu_plugin_register_vcpu_tb_exec_cb(block, starts ? start_frame : run_block,
                                         READS_NO_REGISTERS,
                                         lengths + qemu_plugin_tb_n_insns(block));
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info;
    (void)argc;
    (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
    return 0;
}
