#include "render/causes.h"

#include "base/list.h"
#include "base/text.h"
#include "render/terminal.h"

#define TITLE_COLUMN 24
#define PAGE_COLUMN 12

void ibdr_causes_list(FILE *out, const struct ibdr_knowledge *knowledge)
{
	struct ibdr_terminal terminal = ibdr_terminal_open(out);
	const char *group = NULL;

	IBDR_EACH(const struct ibdr_cause, cause, knowledge->causes) {
		if (!ibdr_text_equal(group, cause->group))
			ibdr_terminal_print(&terminal, (struct ibdr_paragraph){ .style = IBDR_BOLD }, cause->group);
		group = cause->group;
		ibdr_terminal_print(&terminal,
				    (struct ibdr_paragraph){ .indent = 2, .label = cause->id, .column = TITLE_COLUMN },
				    cause->title);
	}
	fputs("\n`ibdoctor causes ID` shows a cause's symptoms, how to confirm it and how to fix it.\n", out);
}

static void put_section(const struct ibdr_terminal *terminal, const char *label, const char *const *texts,
			bool unbroken)
{
	struct ibdr_paragraph form = {
		.label = label, .label_style = IBDR_BOLD, .column = PAGE_COLUMN, .unbroken = unbroken
	};

	fputc('\n', terminal->out);
	for (; *texts; texts++, form.label = "")
		ibdr_terminal_print(terminal, form, *texts);
}

void ibdr_causes_page(FILE *out, const struct ibdr_cause *cause)
{
	struct ibdr_terminal terminal = ibdr_terminal_open(out);

	ibdr_terminal_print(&terminal, (struct ibdr_paragraph){ .style = IBDR_BOLD, .tag = cause->id }, cause->title);
	put_section(&terminal, "What", (const char *const[]){ cause->about, NULL }, false);
	put_section(&terminal, "Symptoms", cause->symptoms, false);
	put_section(&terminal, "Confirm", cause->confirm, true);
	put_section(&terminal, "Fix", (const char *const[]){ cause->fix, NULL }, false);
}

static json_t *texts_json(const char *const *texts)
{
	json_t *array = json_array();

	for (; *texts; texts++)
		json_array_append_new(array, json_string(*texts));
	return array;
}

json_t *ibdr_causes_json(const struct ibdr_cause *cause)
{
	return json_pack("{sssssssssososs}", "id", cause->id, "group", cause->group, "title", cause->title, "about",
			 cause->about, "symptoms", texts_json(cause->symptoms), "confirm", texts_json(cause->confirm),
			 "fix", cause->fix);
}

json_t *ibdr_causes_list_json(const struct ibdr_knowledge *knowledge)
{
	json_t *causes = json_array();

	IBDR_EACH(const struct ibdr_cause, cause, knowledge->causes)
		json_array_append_new(causes, ibdr_causes_json(cause));
	return json_pack("{so}", "causes", causes);
}
