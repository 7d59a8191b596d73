/* Preloaded, this makes GLib's random numbers the same in every run. */
void g_random_set_seed(unsigned seed) __attribute__((weak));

__attribute__((constructor)) static void start(void)
{
	if (g_random_set_seed)
		g_random_set_seed(1);
}
