/* Sixteen bytes at a time, in the compiler's portable vectors. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint8_t ibdr_bytes __attribute__((vector_size(16)));

static inline ibdr_bytes ibdr_bytes_at(const char *at)
{
	ibdr_bytes bytes;

	memcpy(&bytes, at, sizeof(bytes));
	return bytes;
}

static inline bool ibdr_bytes_any(ibdr_bytes bytes)
{
	uint64_t halves[2];

	memcpy(halves, &bytes, sizeof(halves));
	return halves[0] | halves[1];
}
