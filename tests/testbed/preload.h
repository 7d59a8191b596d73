/* What the libraries that are preloaded into a program share. */
#pragma once
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#define NS_PER_S 1000000000LL

/* The function that this library stands in front of. */
#define NEXT(function)                                                                                                 \
	({                                                                                                             \
		static __typeof__(function) *next;                                                                     \
		next ? next : (next = dlsym(RTLD_NEXT, #function));                                                    \
	})

/* umad2sim hands out descriptors from this range. */
static inline bool is_simulated(int fd)
{
	return fd >= 1024 && fd < 2048;
}

static inline int64_t real_ns(void)
{
	struct timespec time;

	NEXT(clock_gettime)(CLOCK_MONOTONIC, &time);
	return time.tv_sec * NS_PER_S + time.tv_nsec;
}

static inline int tell_time(int64_t ns, struct timespec *time)
{
	*time = (struct timespec){ ns / NS_PER_S, ns % NS_PER_S };
	return 0;
}
