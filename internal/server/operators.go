package server

import (
	"net/http"
	"strconv"

	"github.com/felixge/httpsnoop"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

func (s *Server) showHealth(w http.ResponseWriter, r *http.Request) error {
	if err := s.config.DB.Reader.PingContext(r.Context()); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}

func (s *Server) showMetrics(w http.ResponseWriter, r *http.Request) error {
	promhttp.HandlerFor(s.metrics, promhttp.HandlerOpts{}).ServeHTTP(w, r)
	return nil
}

// observed times every request, and logs those that write. It notes a request's route, and
// nothing that says who sent it.
func (s *Server) observed(mux *http.ServeMux) http.HandlerFunc {
	times := promauto.With(s.metrics).NewHistogramVec(prometheus.HistogramOpts{
		Name: "arcade_request_seconds", Help: "Time taken to answer a request.", Buckets: prometheus.ExponentialBuckets(0.001, 2, 14),
	}, []string{"route", "status"})
	return func(w http.ResponseWriter, r *http.Request) {
		answer := httpsnoop.CaptureMetrics(mux, w, r)
		times.WithLabelValues(r.Pattern, strconv.Itoa(answer.Code)).Observe(answer.Duration.Seconds())
		switch r.Method {
		case http.MethodPost, http.MethodPatch, http.MethodDelete:
			s.config.Log.Info("request", "method", r.Method, "route", r.Pattern, "status", answer.Code, "seconds", answer.Duration.Seconds())
		}
	}
}
