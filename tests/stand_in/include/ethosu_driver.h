/* The part of the interface of Arm's Ethos-U driver that a firmware bundle uses. tests/stand_in implements it. */
#ifndef STAND_IN_ETHOSU_DRIVER_H
#define STAND_IN_ETHOSU_DRIVER_H

/* NOLINTBEGIN: this is C, with another project's names. */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct ethosu_driver {
    uint64_t fast_memory;
    size_t fast_memory_size;
};

struct ethosu_driver* ethosu_reserve_driver(void);
void ethosu_release_driver(struct ethosu_driver* driver);
int ethosu_invoke_v3(struct ethosu_driver* driver, const void* payload, int payload_bytes, uint64_t* bases,
                     const size_t* sizes, int region_count, void* user_argument);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif
