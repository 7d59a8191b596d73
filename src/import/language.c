#include "import/language.h"

/* English, then zh_CN, zh_TW, ja, ko, de, fr, es, it, pt_BR and ru, as glibc 2.36 and bash 5.2 print them; then older
 * ones. */
static const char *const phrases[][12] = {
	{ "No such file or directory", "没有那个文件或目录", "沒有此一檔案或目錄",
	  "そのようなファイルやディレクトリはありません", "그런 파일이나 디렉터리가 없습니다",
	  "Datei oder Verzeichnis nicht gefunden", "Aucun fichier ou dossier de ce type",
	  "No existe el fichero o el directorio", "File o directory non esistente", "Arquivo ou diretório inexistente",
	  "Нет такого файла или каталога" },
	{ "No such device", "没有那个设备", "沒有此一裝置", "そのようなデバイスはありません", "그런 장치가 없음",
	  "Kein passendes Gerät gefunden", "Aucun périphérique de ce type", "No existe el dispositivo",
	  "Nessun device corrisponde", "Dispositivo inexistente", "Нет такого устройства" },
	{ "Permission denied", "权限不够", "拒絕不符權限的操作", "許可がありません", "허가 거부", "Keine Berechtigung",
	  "Permission non accordée", "Permiso denegado", "Permesso negato", "Permissão negada", "Отказано в доступе" },
	{ "Operation not permitted", "不允许的操作", "此項操作並不被允許", "許可されていない操作です",
	  "명령을 허용하지 않음", "Die Operation ist nicht erlaubt", "Opération non permise", "Operación no permitida",
	  "Operazione non permessa", "Operação não permitida", "Операция не позволена" },
	{ "Cannot allocate memory", "无法分配内存", "無法配置記憶體", "メモリを確保できません",
	  "메모리를 할당할 수 없습니다", "Nicht genügend Hauptspeicher verfügbar", "Ne peut allouer de la mémoire",
	  "No se pudo asignar memoria", "Impossibile allocare memoria", "Não foi possível alocar memória",
	  "Невозможно выделить память" },
	{ "Invalid argument", "无效的参数", "不適用的引數", "無効な引数です", "부적절한 인수",
	  "Das Argument ist ungültig", "Argument invalide", "Argumento inválido", "Argomento non valido",
	  "Argumento inválido", "Недопустимый аргумент" },
	{ "Operation not supported", "不支持的操作", "此項操作並不被支援", "サポートされていない操作です",
	  "명령을 지원하지 않음", "Die Operation wird nicht unterstützt", "Opération non supportée",
	  "La operación no está soportada", "Operazione non supportata", "Operação sem suporte",
	  "Неподдерживаемая операция" },
	{ "Protocol not supported", "不支持的协议", "協定不支援", "プロトコルはサポートされていません",
	  "규약을 지원하지 않음", "Das Protokoll wird nicht unterstützt", "Protocole non supporté",
	  "Protocolo no soportado", "Protocollo non supportato", "Protocolo sem suporte",
	  "Протокол не поддерживается" },
	{ "Device or resource busy", "设备或资源忙", "裝置或系統資源忙碌中", "デバイスもしくはリソースがビジー状態です",
	  "장치나 자원이 동작 중", "Das Gerät oder die Ressource ist belegt", "Périphérique ou ressource occupé",
	  "Dispositivo o recurso ocupado", "Dispositivo o risorsa occupata", "Dispositivo ou recurso está ocupado",
	  "Устройство или ресурс занято" },
	{ "Input/output error", "输入/输出错误", "輸入/輸出錯誤", "入力/出力エラーです", "입력/출력 오류",
	  "Eingabe-/Ausgabefehler", "Erreur d'entrée/sortie", "Error de entrada/salida", "Errore di input/output",
	  "Erro de entrada/saída", "Ошибка ввода/вывода" },
	{ "Connection timed out", "连接超时", "連線超過時間", "接続がタイムアウトしました", "연결 시간 초과",
	  "Die Wartezeit für die Verbindung ist abgelaufen", "Connexion terminée par expiration du délai d'attente",
	  "Expiró el tiempo de conexión", "Connessione scaduta", "Tempo esgotado para conexão",
	  "Время ожидания соединения истекло" },
	{ "Connection refused", "拒绝连接", "連線被拒絕", "接続を拒否されました", "연결이 거부됨",
	  "Verbindungsaufbau abgelehnt", "Connexion refusée", "Conexión rehusada", "Connessione rifiutata",
	  "Conexão recusada", "В соединении отказано" },
	{ "No route to host", "没有到主机的路由", "找不到通往該主機的路由路徑", "ホストへの経路がありません",
	  "호스트로 갈 루트가 없음", "Keine Route zum Zielrechner", "Aucun chemin d'accès pour atteindre l'hôte cible",
	  "No existe ninguna ruta hasta el `host'", "Nessun instradamento per l'host", "Não há rota para o host",
	  "Нет маршрута до узла" },
	{ "Cannot assign requested address", "无法指定被请求的地址", "無法指定所需的位址",
	  "要求アドレスに割り当てられません", "요청한 주소를 배정할 수 없습니다",
	  "Die angeforderte Adresse kann nicht zugewiesen werden", "Ne peut attribuer l'adresse demandée",
	  "No se puede asignar la dirección solicitada", "Impossibile assegnare l'indirizzo richiesto",
	  "Não foi possível acessar o endereço requisitado", "Невозможно назначить запрошенный адрес" },
	{ "cannot open shared object file", "无法打开共享对象文件", "無法開啟共用物件",
	  "共有オブジェクトファイルを開けません", "동적 오브젝트 파일을 열 수 없습니다",
	  "Kann die Shared-Object-Datei nicht öffnen", "Ne peut ouvrir le fichier d'objet partagé",
	  "no se puede abrir el fichero del objeto compartido", "impossibile aprire il file oggetto condiviso",
	  "não é possível abrir arquivo compartilhado", "невозможно открыть разделяемый объектный файл" },
	{ "command not found", "未找到命令", "指令找不到", "コマンドが見つかりません", "명령어를 찾을 수 없음",
	  "Kommando nicht gefunden", "commande introuvable", "orden no encontrada", "comando non trovato",
	  "comando não encontrado", "команда не найдена" },
	{ "write error", "写入错误", "寫入時發生錯誤", "書き込みエラー", "쓰기 오류", "Schreibfehler",
	  "erreur d'écriture", "error de escritura", "errore in scrittura", "erro de escrita", "ошибка записи",
	  "写错误" },
};

static void *index_phrases(void *unused G_GNUC_UNUSED)
{
	GHashTable *english = g_hash_table_new(g_str_hash, g_str_equal);

	for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++)
		for (size_t language = 1; language < G_N_ELEMENTS(phrases[i]) && phrases[i][language]; language++)
			g_hash_table_insert(english, (void *)phrases[i][language], (void *)phrases[i][0]);
	return english;
}

const char *ibdr_phrase_in_english(const char *phrase)
{
	static GOnce indexed = G_ONCE_INIT;

	return g_hash_table_lookup(g_once(&indexed, index_phrases, NULL), phrase);
}
