/* The part of the interface of the Ethos-U's performance monitor that a self-test uses. */
#ifndef STAND_IN_PMU_ETHOSU_H
#define STAND_IN_PMU_ETHOSU_H

#include "ethosu_driver.h"

/* NOLINTBEGIN: this is C, with another project's names. */
#ifdef __cplusplus
extern "C" {
#endif

#define ETHOSU_PMU_CNT1_Msk 1UL

enum ethosu_pmu_event_type { ETHOSU_PMU_NO_EVENT, ETHOSU_PMU_NPU_ACTIVE };

void ETHOSU_PMU_Enable(struct ethosu_driver* driver);
void ETHOSU_PMU_Disable(struct ethosu_driver* driver);
void ETHOSU_PMU_Set_EVTYPER(struct ethosu_driver* driver, uint32_t counter, enum ethosu_pmu_event_type event);
void ETHOSU_PMU_CNTR_Enable(struct ethosu_driver* driver, uint32_t mask);
void ETHOSU_PMU_CNTR_Disable(struct ethosu_driver* driver, uint32_t mask);
uint32_t ETHOSU_PMU_Get_EVCNTR(struct ethosu_driver* driver, uint32_t counter);
void ETHOSU_PMU_Set_EVCNTR(struct ethosu_driver* driver, uint32_t counter, uint32_t value);
uint32_t ETHOSU_PMU_Get_CNTR_OVS(struct ethosu_driver* driver);
void ETHOSU_PMU_Set_CNTR_OVS(struct ethosu_driver* driver, uint32_t mask);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif
