#include "cli/commands.h"

int main(int argc, char **argv)
{
	return ibdr_dispatch(argc, argv);
}
