/* Two ranks swap a message. */
#include <mpi.h>

int main(int argc, char **argv)
{
	static char message[1 << 16];
	int rank;

	MPI_Init(&argc, &argv);
	MPI_Comm_rank(MPI_COMM_WORLD, &rank);
	MPI_Sendrecv_replace(message, sizeof(message), MPI_CHAR, 1 - rank, 0, 1 - rank, 0, MPI_COMM_WORLD,
			     MPI_STATUS_IGNORE);
	return MPI_Finalize();
}
