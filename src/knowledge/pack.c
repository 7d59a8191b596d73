/* pack DIR: a build step that prints the YAML files in DIR's folders as the source of ibdr_built_in_knowledge. */
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "knowledge/flat.h"

static int flatten_all(const char *dir, FILE *tokens)
{
	char pattern[PATH_MAX], problem[PATH_MAX + 200];
	glob_t found = { 0 };

	snprintf(pattern, sizeof(pattern), "%s/*/*.yaml", dir);

	int status = glob(pattern, 0, NULL, &found);

	for (size_t i = 0; !status && i < found.gl_pathc; i++) {
		const char *path = found.gl_pathv[i];

		status = ibdr_flatten_yaml(path, path + strlen(dir) + 1, tokens, problem, sizeof(problem));
		if (status)
			fprintf(stderr, "%s\n", problem);
	}
	globfree(&found);
	return status;
}

static void put_source(FILE *out, const char *tokens, size_t size)
{
	fputs("#include \"knowledge/flat.h\"\nconst char ibdr_built_in_knowledge[] = \"", out);
	for (size_t i = 0; i < size; i++) {
		unsigned char c = (unsigned char)tokens[i];

		if (c < ' ' || c > '~' || strchr("\"\\?", c))
			fprintf(out, "\\%03o", c);
		else
			fputc(c, out);
	}
	fputs("\";\n", out);
}

int main(int argc, char **argv)
{
	char *tokens = NULL;
	size_t size = 0;
	FILE *memory = argc == 2 ? open_memstream(&tokens, &size) : NULL;

	if (!memory)
		return EXIT_FAILURE;

	int status = flatten_all(argv[1], memory);

	fclose(memory);
	put_source(stdout, tokens, size);
	free(tokens);
	return status || fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
