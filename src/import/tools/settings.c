/* Middleware settings in `env` output, job scripts, command lines and pod specifications. */
#include <string.h>

#include "base/secret.h"
#include "import/tools/paste.h"

#define VARIABLE "((?:UCX|NCCL|RCCL|OMPI|FI|I_MPI|MV2|GLOO|NVSHMEM|PSM[23]|RDMAV|MLX5|IBV)_\\w++)"
#define VALUE "(?|\"([^\"]*)\"|'([^']*)'|([^ ;\"']*))"
#define LAUNCHER                                                                                                       \
	"(?:mpirun\\w*|mpiexec[\\w.]*|oshrun|srun|sbatch|torchrun|horovodrun|deepspeed|docker|podman|nerdctl|kubectl|" \
	"singularity|apptainer|enroot)"

static void record(struct ibdr_paste *paste, const char *prefix, const char *name, const char *value)
{
	g_autofree char *lower = g_ascii_strdown(name, -1);
	g_autofree char *harmless = ibdr_secret_hide(value);

	if (ibdr_secret_is_name(name))
		return;

	/* Only Open MPI has names in mixed case. */
	bool is_mca = g_str_has_prefix(lower, "ompi_mca_");
	g_autofree char *usual = *prefix  ? g_strconcat(prefix, name, NULL)
				 : is_mca ? g_strconcat("OMPI_MCA_", name + strlen("OMPI_MCA_"), NULL)
					  : g_ascii_strup(name, -1);

	/* What the shell made of $X is not known, and any earlier value is gone. */
	ibdr_paste_fact(paste, value && !strpbrk(value, "$`") ? harmless : NULL, "env.%s", usual);
}

static void read_assignments(struct ibdr_paste *paste, const char *text)
{
	struct ibdr_groups *groups = &paste->groups;

	for (size_t at = 0;
	     IBDR_FIND(groups, text, at, "(?:^|[ ;,=\"'(])(?|" VARIABLE "=|(?:setenv|-g?env|ENV) " VARIABLE " )" VALUE);
	     at = groups->end)
		record(paste, "", GROUP(1), GROUP(2));
	for (size_t at = 0; IBDR_FIND(groups, text, at, "(?:^| )--?g?mca (\\w+) " VALUE); at = groups->end)
		record(paste, "OMPI_MCA_", GROUP(1), GROUP(2));
	if (IBDR_IN(paste, text, "^unset " VARIABLE))
		record(paste, "", GROUP(1), NULL);
}

/* "- name: NCCL_IB_HCA", then "value: mlx5" */
static bool read_pod_variable(struct ibdr_paste *paste)
{
	g_autofree char *name = g_steal_pointer(&paste->cursor->setting);

	if (name && IBDR_MATCH(paste, "^value: " VALUE "$")) {
		record(paste, "", name, GROUP(1));
		return ibdr_paste_fact(paste, "yes", "container");
	}
	if (!IBDR_MATCH(paste, "^- name: \"?" VARIABLE "\"?$"))
		return false;
	paste->cursor->setting = g_strdup(GROUP(1));
	return true;
}

bool ibdr_read_settings(struct ibdr_paste *paste)
{
	if (read_pod_variable(paste))
		return true;
	/* A message that only mentions a setting, perhaps to advise it, starts in none of these ways. */
	if (!paste->line->is_command &&
	    !IBDR_MATCH(paste,
			"^(?:\\++ )?(?:(?:export|setenv|unset|declare -x|env|sudo|time) |\\w+=|(?:\\S*/)?" LAUNCHER
			" (?:-|run |exec |logs |shell |start |\\./)|--?(?:x|e|g?env|g?mca|np?|export)[ =])"))
		return false;
	if (IBDR_MATCH(paste, "^(?:sudo )?(?:e?grep|echo|sed|man)\\b"))
		return false;

	g_autofree char *text = g_strdup(paste->text);
	char *comment = strstr(text, " #");

	if (comment)
		*comment = '\0';
	read_assignments(paste, text);
	if (IBDR_IN(paste, text,
		    "\\b(?:(?:docker|podman|nerdctl|singularity|apptainer) (?:run|exec|shell)|kubectl (?:-n \\S+ )?"
		    "(?:exec|logs)|enroot start)\\b|--container-image"))
		ibdr_paste_fact(paste, "yes", "container");
	return IBDR_IN(paste, text, "^(?:export |declare -x )?" VARIABLE "=" VALUE "$");
}
