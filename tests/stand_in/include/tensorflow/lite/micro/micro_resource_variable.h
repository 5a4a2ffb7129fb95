#pragma once

#include "micro_interpreter.h"
