/* Seeded random numbers in integer arithmetic: one seed gives one sequence on every machine.
 * Generated levels depend on these values, so they never change. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state; /* starts as the seed */
} McRandom;

/* Scrambles @value, one to one (the SplitMix64 finalizer). */
static inline guint64
mc_random_mix (guint64 value)
{
  value = (value ^ value >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ value >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ value >> 31;
}

static inline guint64
mc_random_next (McRandom *self)
{
  self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return mc_random_mix (self->state);
}

/* From 0 to @count - 1. C leaves the order of operands and arguments open, so draw only once in
 * each expression. */
static inline int
mc_random_below (McRandom *self, int count)
{
  return (int) ((mc_random_next (self) >> 32) * (guint64) count >> 32);
}

/* From @low to @high, both included. */
static inline int
mc_random_between (McRandom *self, int low, int high)
{
  return low + mc_random_below (self, high - low + 1);
}
