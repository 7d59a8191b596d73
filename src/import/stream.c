#include "import/stream.h"

#include <string.h>

#include "knowledge/prefilter.h"

/* Tuning costs as much as a few blocks, and a long log may change its character. */
#define FIRST_TUNING 1
#define BLOCKS_PER_TUNING 1024

void ibdr_stream_fill(struct ibdr_stream *stream, size_t size)
{
	stream->end -= stream->start;
	memmove(stream->buffer, stream->buffer + stream->start, stream->end);
	stream->start = 0;
	while (!stream->finished && stream->end < size) {
		ssize_t count = stream->content->read(stream->content->data, stream->buffer + stream->end,
						      size - stream->end, &stream->error);

		stream->finished = count <= 0;
		stream->end += (size_t)MAX(count, 0);
		stream->total += (size_t)MAX(count, 0);
	}
	memset(stream->buffer + stream->end, 0, IBDR_PREFILTER_PADDING);
}

size_t ibdr_stream_take_lines(struct ibdr_stream *stream)
{
	const char *last = stream->finished ? NULL : memrchr(stream->buffer, '\n', stream->end);
	size_t whole = last ? (size_t)(last + 1 - stream->buffer) : 0;

	stream->start = stream->end - whole > IBDR_LONGEST_LINE || !last ? stream->end : whole;
	return stream->start;
}

/* Threads take turns to read a block, take notes on it at the same time, and take turns again to skim it. */
struct skimming {
	struct ibdr_stream *stream;
	ibdr_reader *reader;
	GMutex reading, turning;
	GCond turned;
	guint64 blocks_read, blocks_skimmed;
	gint in_dump; /* the last block ended in one */
};

struct skimmer {
	struct skimming *skimming;
	GThread *thread;
	guint number;
	char buffer[IBDR_BLOCK_SIZE + IBDR_PREFILTER_PADDING];
};

/* False at the end of the file. */
static bool read_block(struct skimmer *skimmer, size_t *length, guint64 *number)
{
	struct skimming *skimming = skimmer->skimming;
	struct ibdr_stream *stream = skimming->stream;
	g_autoptr(GMutexLocker) lock G_GNUC_UNUSED = g_mutex_locker_new(&skimming->reading);

	if (stream->finished)
		return false;
	stream->end -= stream->start;
	stream->buffer = memmove(skimmer->buffer, stream->buffer + stream->start, stream->end);
	stream->start = 0;
	ibdr_stream_fill(stream, IBDR_BLOCK_SIZE);
	*length = ibdr_stream_take_lines(stream);
	*number = skimming->blocks_read++;
	return true;
}

static void *skim_blocks(void *data)
{
	struct skimmer *skimmer = data;
	struct skimming *skimming = skimmer->skimming;
	struct ibdr_scout scout = ibdr_reader_scout(skimming->reader, skimmer->number);
	const char *text = skimmer->buffer;
	size_t length;

	for (guint64 number, taken = 0; read_block(skimmer, &length, &number);) {
		const struct ibdr_note *notes = NULL;

		if (!g_atomic_int_get(&skimming->in_dump)) {
			if (taken++ % BLOCKS_PER_TUNING == FIRST_TUNING)
				ibdr_spotter_tune(scout.spotter, text, length);
			notes = ibdr_notes_take(scout.notes, scout.spotter, text, text + length);
		}
		g_mutex_lock(&skimming->turning);
		while (skimming->blocks_skimmed != number)
			g_cond_wait(&skimming->turned, &skimming->turning);
		ibdr_reader_skim(skimming->reader, text, length, notes);
		g_atomic_int_set(&skimming->in_dump, ibdr_reader_is_following(skimming->reader));
		skimming->blocks_skimmed++;
		g_cond_broadcast(&skimming->turned);
		g_mutex_unlock(&skimming->turning);
	}
	return NULL;
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): it does not follow automatic clean-up
void ibdr_stream_skim_rest(struct ibdr_stream *stream, ibdr_reader *reader)
{
	struct skimming skimming = { stream, reader };
	guint count = MIN(g_get_num_processors(), IBDR_MOST_SCOUTS);
	g_autofree struct skimmer *skimmers = g_new(struct skimmer, count);

	for (guint i = count; i-- > 0;) {
		skimmers[i].skimming = &skimming;
		skimmers[i].number = i;
		skimmers[i].thread =
			i ? g_thread_try_new(NULL, skim_blocks, &skimmers[i], NULL) : skim_blocks(skimmers);
	}
	for (guint i = 0; i < count; i++)
		if (skimmers[i].thread)
			g_thread_join(skimmers[i].thread);
	stream->buffer = NULL;
}
// NOLINTEND(clang-analyzer-unix.Malloc)
